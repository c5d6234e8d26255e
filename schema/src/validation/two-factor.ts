// Apart from the other rules of an account, because the phone number's library is heavy.

import * as z from 'zod/mini';
import { phoneNumber } from './phone-number';

export const smsFactorRules = z.object({ phoneNumber });
