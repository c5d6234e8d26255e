import * as z from 'zod/mini';
import { emailAddress } from './email-address';
import { companyName, fullName, username } from './names';
import { oneTimeCode } from './one-time-code';
import { newPassword, type PasswordLimits } from './password';
import { orEmpty, required, text } from './text';

export const emailRules = z.object({ email: emailAddress });

export const newAccountRules = (limits: PasswordLimits) =>
  z.object({ fullName, username, password: newPassword(limits) });

export const researcherAccountRules = (limits: PasswordLimits) =>
  z.extend(newAccountRules(limits), {
    isAdult: z.boolean().check(z.refine((isAdult) => isAdult, 'UNDER_AGE')),
  });

export const organizationSignUpRules = (limits: PasswordLimits) =>
  z.object({
    organizationName: companyName,
    ...emailRules.shape,
    ...newAccountRules(limits).shape,
  });

export const firstAdminRules = (limits: PasswordLimits) =>
  z.extend(newAccountRules(limits), emailRules.shape);

/** A username is given only to replace one that was taken while the mail was waiting. */
export const accountConfirmationRules = z.object({
  password: required(text(128)),
  username: orEmpty(username),
});

export const passwordResetRules = (limits: PasswordLimits) =>
  z.object({ password: newPassword(limits) });

export const passwordChangeRules = (limits: PasswordLimits) =>
  z.object({ currentPassword: required(text(128)), newPassword: newPassword(limits) });

export const otpRules = z.object({ otp: oneTimeCode });

export const suspensionRules = z.object({ reason: required(text(1000)) });
