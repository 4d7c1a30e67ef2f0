import {
  addStaff,
  listStaff,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
  setStaffRole,
  STAFF_LINK_HOURS,
} from '@afiya/contracts/backoffice/staff';
import { STAFF_ROLES, type StaffRole } from '@afiya/contracts/common/roles';
import { Argument, Option, type Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';

export function addStaffCommands(program: Command): void {
  const staff = program.command('staff').description('say who can open the back office');

  withJson(staff.command('add <email>'))
    .description('let an address in, and print a sign-in link; run it again for a new link')
    .addOption(
      new Option(
        '--role <role>',
        'without it, a member keeps their role and a newcomer is a manager',
      ).choices(STAFF_ROLES),
    )
    .action(async (email: string, options: JsonOption & { role?: StaffRole }) => {
      const added = await callShop(addStaff, { body: { email, role: options.role } });
      const text = `${added.email} can open the back office, as ${added.role}. This link signs them in, once, within ${STAFF_LINK_HOURS} hours:\n${added.sign_in_url}`;
      print(options, added, text);
    });

  withJson(staff.command('remove <email>'))
    .description('shut an address out, at once')
    .action(async (email: string, options: JsonOption) => {
      const removed = await callShop(removeStaff, { params: { email } });
      print(options, removed, `${removed.email} can no longer open the back office.`);
    });

  withJson(staff.command('role <email>'))
    .description("change a member's role")
    .addArgument(new Argument('<role>').choices(STAFF_ROLES))
    .action(async (email: string, role: StaffRole, options: JsonOption) => {
      const changed = await callShop(setStaffRole, { params: { email }, body: { role } });
      print(options, changed, `The role of ${changed.email} is now ${changed.role}.`);
    });

  withJson(staff.command('reset-second-factor <email>'))
    .description('let in a member who has lost their phone and their recovery codes')
    .action(async (email: string, options: JsonOption) => {
      const reset = await callShop(resetSecondFactor, { params: { email } });
      print(
        options,
        reset,
        `${reset.email} is signed out everywhere, and can sign in without a code.`,
      );
    });

  withJson(staff.command('second-factor'))
    .description('say whether all staff must use a second factor')
    .addArgument(new Argument('<rule>').choices(['required', 'optional']))
    .action(async (rule: string, options: JsonOption) => {
      const body = { requires_second_factor: rule === 'required' };
      const { data } = await callShop(setStaffPolicy, { body });
      print(options, data, `A second factor is now ${rule} for staff.`);
    });

  withJson(staff.command('list'))
    .description('show who is on the staff')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listStaff, {});
      const rows = table(
        data.map(({ email, name, role, has_second_factor }) => [
          email,
          name,
          role,
          has_second_factor ? 'second factor' : '',
        ]),
      );
      print(
        options,
        data,
        rows || 'Nobody yet. Add someone with: afiya staff add EMAIL --role owner',
      );
    });
}
