import { EVENT_TYPES, type EventType } from '@afiya/contracts/integrations/webhook-events';
import {
  createWebhook,
  deleteWebhook,
  DELIVERY_STATES,
  listDeliveries,
  listWebhooks,
  pingWebhook,
  resendDelivery,
  resendFailedDeliveries,
  updateWebhook,
} from '@afiya/contracts/integrations/webhooks';
import { Option, type Command } from 'commander';
import { callShop } from '../operator-client';
import { print, table, withJson, type JsonOption } from '../output';
import { shortTime } from '../release/release-text';
import { commaList } from './comma-list';

const EVENTS_HELP = `\nEvents:\n${table(Object.entries(EVENT_TYPES).map((row) => ['', ...row]))}`;
const EVENTS = ['--events <types>', 'what to send, with commas between', commaList] as const;

type LogOptions = JsonOption & { state?: (typeof DELIVERY_STATES)[number]; page?: string };

function addDeliveryCommands(webhook: Command): void {
  withJson(webhook.command('log <id>'))
    .description("list a webhook's deliveries, newest first")
    .addOption(new Option('--state <state>', 'only these').choices(DELIVERY_STATES))
    .option('--page <number>', 'an older page')
    .action(async (id: string, options: LogOptions) => {
      const query = { state: options.state, page: options.page, per_page: 50 };
      const { data, meta } = await callShop(listDeliveries, { params: { id }, query });
      const rows = data.map((row) => [
        row.id,
        shortTime(row.created_at),
        row.type,
        row.state,
        row.tries,
        row.failure ?? row.response_status ?? '',
      ]);
      const head = ['DELIVERY', 'CREATED', 'TYPE', 'STATE', 'TRIES', 'LAST TRY'];
      const more = meta.last_page > 1 ? `\nPage ${meta.current_page} of ${meta.last_page}` : '';
      print(options, data, table([head, ...rows]) + more);
    });

  withJson(webhook.command('resend <id> [delivery]'))
    .description('send a delivery again, or else every one whose last try failed')
    .action(async (id: string, delivery: string | undefined, options: JsonOption) => {
      if (delivery === undefined) {
        const { data } = await callShop(resendFailedDeliveries, { params: { id } });
        return print(options, data, `Deliveries queued again: ${data.resent}.`);
      }
      const { data } = await callShop(resendDelivery, { params: { id, delivery } });
      print(options, data, `Delivery ${data.id} is queued again.`);
    });

  withJson(webhook.command('ping <id>'))
    .description('send an event of the type ping')
    .action(async (id: string, options: JsonOption) => {
      const answer = await callShop(pingWebhook, { params: { id } });
      print(options, answer, `A ping is queued. \`afiya webhook log ${id}\` shows how it went.`);
    });
}

export function addWebhookCommands(program: Command): void {
  const webhook = program.command('webhook').description('send events to outside programs');

  withJson(webhook.command('add <url>'))
    .description('add a webhook, whose secret is shown only this once')
    .requiredOption(...EVENTS)
    .addHelpText('after', EVENTS_HELP)
    .action(async (url: string, options: JsonOption & { events: EventType[] }) => {
      const { data } = await callShop(createWebhook, { body: { url, events: options.events } });
      print(options, data, `# Webhook ${data.id}\nAFIYA_WEBHOOK_SECRET=${data.secret}`);
    });

  withJson(webhook.command('list'))
    .description('list the webhooks')
    .action(async (options: JsonOption) => {
      const { data } = await callShop(listWebhooks, {});
      const rows = data.map((row) => [
        row.id,
        row.url,
        row.paused ? 'paused' : 'active',
        row.pending,
        row.failed,
        row.events.join(),
      ]);
      print(options, data, table([['ID', 'URL', 'STATE', 'PENDING', 'FAILED', 'EVENTS'], ...rows]));
    });

  withJson(webhook.command('edit <id>'))
    .description("change a webhook's address or events")
    .option('--url <url>', 'where to send')
    .option(...EVENTS)
    .addHelpText('after', EVENTS_HELP)
    .action(async (id: string, options: JsonOption & { url?: string; events?: EventType[] }) => {
      const body = { url: options.url, events: options.events };
      const { data } = await callShop(updateWebhook, { params: { id }, body });
      print(options, data, `Webhook ${id} sends ${data.events.join(', ')} to ${data.url}`);
    });

  for (const [name, paused, description] of [
    ['pause', true, "keep a webhook's events, and send none"],
    ['resume', false, 'send what a paused webhook has kept'],
  ] as const) {
    withJson(webhook.command(`${name} <id>`))
      .description(description)
      .action(async (id: string, options: JsonOption) => {
        const { data } = await callShop(updateWebhook, { params: { id }, body: { paused } });
        print(options, data, `Webhook ${id} is ${paused ? 'paused' : 'active'}.`);
      });
  }

  withJson(webhook.command('remove <id>'))
    .description('delete a webhook and its log')
    .action(async (id: string, options: JsonOption) => {
      print(options, await callShop(deleteWebhook, { params: { id } }), `Removed webhook ${id}.`);
    });

  addDeliveryCommands(webhook);
}
