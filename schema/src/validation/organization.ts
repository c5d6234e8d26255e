import * as z from 'zod/mini';
import { currencies } from '../vocabulary';
import { companyName } from './names';
import { planRules } from './plan';
import { orEmpty, text } from './text';
import { httpUrl } from './url';

const basics = { name: companyName, currency: z.enum(currencies) };

export const newOrganizationRules = z.object({ ...basics, ...planRules.shape });

export const organizationProfileRules = z.object({
  ...basics,
  description: text(2_000),
  website: orEmpty(httpUrl),
});
