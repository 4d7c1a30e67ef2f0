import type { FastifyRequest } from 'fastify';
import {
  confirmSecondFactor,
  getMembership,
  giveCode,
  offerSecondFactor,
  renewRecoveryCodes,
  setOrderEmails,
  turnOffSecondFactor,
  type Membership,
} from '@afiya/contracts/backoffice/membership';
import type { Db } from '../../../core/database/database';
import { factorDueOf, requireRole, type FactorDue, type Visitor } from '../../../core/http/access';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { limitGuesses } from '../../../core/rate-limits/rate-limits';
import type { AccountContext } from '../accounts/account-context';
import type { CustomerRow } from '../accounts/account-tables';
import { lockCustomer, readCustomer, saveCustomer, signInNeeded } from '../accounts/customers';
import { requirePassword } from '../accounts/passwords';
import {
  forgetCodesGiven,
  identify,
  markCodeGiven,
  requireCodeGiven,
  revokeAccess,
} from '../accounts/sessions';
import {
  confirmSecret,
  findFactor,
  hasFactor,
  isFactorRequired,
  offerSecret,
  removeFactor,
  replaceRecoveryCodes,
  spendCode,
} from './second-factors';
import { securityNotice } from './staff-emails';
import { newOffer } from './totp';

type MemberCall = Visitor & { customerId: number; request: FastifyRequest };

async function viewMembership(db: Db, member: CustomerRow, due?: FactorDue): Promise<Membership> {
  const factor = await findFactor(db, member.id);
  return {
    role: member.staffRole,
    order_emails: member.getsOrderEmails,
    has_password: member.passwordHash !== null,
    second_factor: {
      is_on: Boolean(factor?.secret),
      is_required: await isFactorRequired(db),
      due: due ?? null,
      recovery_codes_left: factor?.recoveryHashes.length ?? 0,
    },
  };
}

export function serveMembership({ core, mail, holders }: AccountContext): void {
  const { routes, db, clock, config } = core;
  const tell = (tx: Db, member: CustomerRow, subject: string) =>
    mail.send(tx, securityNotice(config.publicUrl, member, subject));

  holders.push({
    name: 'staff',
    export: async (from, customer) =>
      customer.isStaff ? viewMembership(from, customer) : undefined,
  });

  /** Refuses shoppers, but not staff whose second factor is due. */
  function readMember({ identity, customerId }: MemberCall): Promise<CustomerRow> {
    if (!factorDueOf(identity)) requireRole(identity, 'packer');
    return readCustomer(db, customerId);
  }

  /** For work that checks a code: under the member's lock, and counted if it is refused. */
  async function guessing<Result>(
    call: MemberCall,
    work: (tx: Db, member: CustomerRow) => Promise<Result>,
  ): Promise<Result> {
    const { id } = await readMember(call);
    return limitGuesses(core, 'secondFactor', { subject: `${id}`, address: call.request.ip }, () =>
      db.transaction(async (tx) => {
        const member = await lockCustomer(tx, id);
        if (!(await identify(tx, call.token ?? '', clock.now()))) throw signInNeeded();
        return work(tx, member);
      }),
    );
  }

  routes.serve(getMembership, async (call) => ({
    data: await viewMembership(db, await readMember(call), factorDueOf(call.identity)),
  }));

  routes.serve(setOrderEmails, async ({ identity, customerId, body }) => {
    requireRole(identity, 'packer');
    const member = await saveCustomer(db, customerId, { getsOrderEmails: body.order_emails });
    return { data: await viewMembership(db, member) };
  });

  routes.serve(giveCode, (call) =>
    guessing(call, async (tx, member) => {
      const kind = await spendCode(tx, member.id, call.body.code, clock.now());
      await markCodeGiven(tx, call.token);
      if (kind === 'recovery') await tell(tx, member, 'One of your recovery codes was used');
      return { data: await viewMembership(tx, member) };
    }),
  );

  routes.serve(offerSecondFactor, async (call) => {
    requireCodeGiven(call.identity);
    const member = await readMember(call);
    const { code, current_password } = call.body;
    if (!(await hasFactor(db, member.id)))
      await requirePassword(core, member, current_password, call.request.ip);
    else if (!code) throw invalidField('code', 'Please enter the code');

    const offer = newOffer(new URL(config.publicUrl).hostname, member.email);
    await guessing(call, async (tx) => {
      if (await hasFactor(tx, member.id)) await spendCode(tx, member.id, code ?? '', clock.now());
      await offerSecret(tx, member.id, offer.secret);
    });
    return { data: offer };
  });

  routes.serve(confirmSecondFactor, (call) => {
    requireCodeGiven(call.identity);
    return guessing(call, async (tx, member) => {
      await confirmSecret(tx, member.id, call.body.code, clock.now());
      await forgetCodesGiven(tx, member.id);
      await markCodeGiven(tx, call.token);
      await tell(tx, member, 'An authenticator app now protects your staff account');
      return { data: { recovery_codes: await replaceRecoveryCodes(tx, member.id) } };
    });
  });

  routes.serve(renewRecoveryCodes, (call) => {
    requireRole(call.identity, 'packer');
    return guessing(call, async (tx, member) => {
      await spendCode(tx, member.id, call.body.code, clock.now());
      await tell(tx, member, 'Your recovery codes were replaced');
      return { data: { recovery_codes: await replaceRecoveryCodes(tx, member.id) } };
    });
  });

  routes.serve(turnOffSecondFactor, async (call) => {
    requireRole(call.identity, 'packer');
    if (await isFactorRequired(db))
      throw new Refusal(
        409,
        'second_factor_required',
        'This shop requires a second factor of all staff',
      );
    return guessing(call, async (tx, member) => {
      await spendCode(tx, member.id, call.body.code, clock.now());
      await removeFactor(tx, member.id);
      // A session that owed a code must not gain by this.
      await revokeAccess(tx, member.id, call.token);
      await tell(tx, member, 'Your second factor was turned off');
      return { data: await viewMembership(tx, member) };
    });
  });
}
