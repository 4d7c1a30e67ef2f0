import type { Core } from '../../../core/core';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../../core/shop-settings';

export interface MarketingContext {
  core: Core;
  mail: Mail;
  settings: ShopSettings;
}
