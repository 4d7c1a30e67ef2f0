export { LenderOffers as Fill } from '../features/lending/lender-offers';
