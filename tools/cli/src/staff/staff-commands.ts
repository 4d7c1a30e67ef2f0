import {
  addStaff,
  listStaff,
  removeStaff,
  STAFF_LINK_HOURS,
} from '@afiya/contracts/backoffice/staff';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';

export function addStaffCommands(program: Command): void {
  const staff = program.command('staff').description('say who can open the back office');

  withJson(staff.command('add <email>'))
    .description('let an address in, and print a sign-in link; run it again for a new link')
    .action(async (email: string, options: JsonOption) => {
      const added = await callShop(addStaff, { body: { email } });
      const text = `${added.email} can open the back office. This link signs them in, once, within ${STAFF_LINK_HOURS} hours:\n${added.sign_in_url}`;
      print(options, added, text);
    });

  withJson(staff.command('remove <email>'))
    .description('shut an address out, at once')
    .action(async (email: string, options: JsonOption) => {
      const removed = await callShop(removeStaff, { params: { email } });
      print(options, removed, `${removed.email} can no longer open the back office.`);
    });

  withJson(staff.command('list'))
    .description('show who is on the staff')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listStaff, {});
      const rows = table(data.map(({ email, name }) => [email, name]));
      print(options, data, rows || 'Nobody yet. Add someone with: afiya staff add EMAIL');
    });
}
