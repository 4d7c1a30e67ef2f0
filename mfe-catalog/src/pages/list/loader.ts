export { loadListing as loader } from '../../features/listing/load-listing';
