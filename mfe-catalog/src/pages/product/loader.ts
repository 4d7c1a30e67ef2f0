export { loadProduct as loader } from '../../features/product/load-product';
