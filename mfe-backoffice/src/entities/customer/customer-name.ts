interface Named {
  first_name: string;
  last_name: string;
  email: string;
  phone_number?: string;
}

export function nameOf({ first_name, last_name, email, phone_number = '' }: Named): string {
  return `${first_name} ${last_name}`.trim() || email || phone_number;
}
