/** Marks a text that is also a key, such as an emirate, for `t` to translate where it is shown. */
/*#__NO_SIDE_EFFECTS__*/
export function msg<const Message extends string>(message: Message): Message {
  return message;
}
