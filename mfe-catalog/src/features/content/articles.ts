import about from '../../../content/about.md';
import grayWellnessClub from '../../../content/gray-wellness-club.md';
import longevitySupplements from '../../../content/longevity-supplements.md';
import privacyPolicy from '../../../content/privacy-policy.md';
import returnPolicy from '../../../content/return-policy.md';
import sevenWellness from '../../../content/seven-wellness.md';
import termsAndConditions from '../../../content/terms-and-conditions.md';

export { parseArticle } from './parse-article';

export const MARKDOWN_BY_PATH: Record<string, string> = {
  '/about': about,
  '/gray-wellness-club': grayWellnessClub,
  '/longevity-supplements': longevitySupplements,
  '/privacy-policy': privacyPolicy,
  '/return-policy': returnPolicy,
  '/seven-wellness': sevenWellness,
  '/terms-and-conditions': termsAndConditions,
};
