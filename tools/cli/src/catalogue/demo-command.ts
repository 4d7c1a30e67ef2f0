import { removeDemo } from '@afiya/contracts/backoffice/demo';
import type { Command } from 'commander';
import { callShop } from '../operator-client';
import { print, withJson, type JsonOption } from '../output';

export function addDemoCommand(program: Command): void {
  withJson(program.command('demo').description('manage the demo catalogue').command('remove'))
    .description("take the demo's products and codes out")
    .action(async (options: JsonOption) => {
      const removed = await callShop(removeDemo, {});
      const text = `Removed ${removed.products} products and ${removed.codes} codes. Settings stay: check the shop's address, phone, legal name and fees.`;
      print(options, removed, text);
    });
}
