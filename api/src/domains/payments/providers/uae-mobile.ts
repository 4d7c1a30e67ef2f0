/** Takes a valid number in E.164. */
export const isUaeMobile = (phone: string): boolean => /^\+9715\d{8}$/.test(phone);
