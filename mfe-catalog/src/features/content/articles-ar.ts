import about from '../../../content/ar/about.md';
import grayWellnessClub from '../../../content/ar/gray-wellness-club.md';
import longevitySupplements from '../../../content/ar/longevity-supplements.md';
import privacyPolicy from '../../../content/ar/privacy-policy.md';
import returnPolicy from '../../../content/ar/return-policy.md';
import sevenWellness from '../../../content/ar/seven-wellness.md';
import termsAndConditions from '../../../content/ar/terms-and-conditions.md';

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
