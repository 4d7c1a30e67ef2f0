export { Screen as Fill } from '../shared/layout/screen';
