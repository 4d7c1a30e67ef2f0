import type { DemoBrand } from '../demo-brand';
import { evermere } from './evermere';
import { falajBotanics } from './falaj-botanics';
import { ghafGrove } from './ghaf-grove';
import { hajarMinerals } from './hajar-minerals';
import { littleOryx } from './little-oryx';
import { lulwaMarine } from './lulwa-marine';
import { majlisLeaf } from './majlis-leaf';
import { nahaar } from './nahaar';
import { qimma } from './qimma';
import { safwaLab } from './safwa-lab';
import { sidrAndSage } from './sidr-and-sage';
import { wardiya } from './wardiya';

export const BRANDS: DemoBrand[] = [
  nahaar,
  sidrAndSage,
  qimma,
  wardiya,
  safwaLab,
  ghafGrove,
  lulwaMarine,
  hajarMinerals,
  evermere,
  falajBotanics,
  majlisLeaf,
  littleOryx,
];
