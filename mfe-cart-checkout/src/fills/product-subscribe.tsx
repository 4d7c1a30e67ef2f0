export { SubscribeOffer as Fill } from '../features/subscribe/subscribe-offer';
