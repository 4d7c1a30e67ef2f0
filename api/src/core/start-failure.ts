/** A reason not to start that the person at the terminal can put right. Shown without a stack. */
export class StartFailure extends Error {
  override readonly name = 'StartFailure';
}
