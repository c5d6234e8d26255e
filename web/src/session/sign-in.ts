import { client } from '../api/client';
import { failureOf } from '../errors/failure';
import { SignInDocument } from './sign-in.gen';

export interface Credentials {
  login: string;
  password: string;
}

const codeSources = ['APP', 'SMS', 'SMS_NOT_SENT'] as const;
export type CodeSource = (typeof codeSources)[number];

export const signIn = (input: Credentials & { otp?: string }) =>
  orCodeSource(client.mutate({ mutation: SignInDocument, variables: { input } }));

/** Waits for a session to open or, if the account needs a code too, says where that code is. */
export async function orCodeSource(opening: Promise<unknown>) {
  try {
    await opening;
    return 'SIGNED_IN';
  } catch (error) {
    const { code, fields } = failureOf(error);
    if (code !== 'OTP_REQUIRED') throw error;
    return codeSources.find((source) => source === fields[0]?.detail) ?? 'APP';
  }
}
