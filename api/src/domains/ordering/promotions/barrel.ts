export {
  addCoupon,
  findCoupon,
  lockCoupons,
  removeDemoCoupons,
  returnUse,
  takeUse,
} from './coupons';
export { serveCoupons } from './coupon-routes';
