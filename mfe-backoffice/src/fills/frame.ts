export { Screen as Fill } from '../features/screen/screen';
