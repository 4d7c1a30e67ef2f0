import { describeChannels } from '@afiya/contracts/releases/describe-channel';
import * as session from '@afiya/contracts/shell/session';
import * as settings from '@afiya/contracts/shell/settings';
import * as slots from '@afiya/contracts/shell/slots';
import type { Channels } from './channel-breaks';

/** The shell is installed together with this API, so its channels are the ones in these contracts. */
export const shellChannels: Channels = {
  remote: 'shell',
  fills: [],
  channels: describeChannels(Object.values({ ...session, ...settings, ...slots })),
};
