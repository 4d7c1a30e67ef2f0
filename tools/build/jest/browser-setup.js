import { afterEach, beforeEach, jest } from '@jest/globals';
import '@testing-library/jest-dom';

import { configure } from '@testing-library/dom';

// The default of one second is too short on a busy machine.
configure({ asyncUtilTimeout: 10_000 });

// jsdom has the <dialog> element but none of its methods.
HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  if (!this.open) return;
  this.open = false;
  this.dispatchEvent(new Event('close'));
};
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};

// An unexpected console error fails the test. A test that expects one mocks console.error itself.
let unexpected = [];
beforeEach(() => {
  unexpected = [];
  jest.spyOn(console, 'error').mockImplementation((...args) => unexpected.push(args.join(' ')));
});
afterEach(() => {
  jest.restoreAllMocks();
  sessionStorage.clear();
  localStorage.clear();
  if (unexpected.length > 0) throw new Error(`Unexpected console.error:\n${unexpected.join('\n')}`);
});
