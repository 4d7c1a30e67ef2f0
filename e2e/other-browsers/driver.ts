/** The little that a purchase asks of a browser that Playwright does not drive. Selectors are XPath. */
export interface Driver {
  open(url: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<void>;
  type(xpath: string, text: string): Promise<void>;
  close(): Promise<void>;
}
