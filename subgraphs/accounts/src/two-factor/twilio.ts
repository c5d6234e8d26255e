import { callOut, Refusal, type Context } from '@parley/kit';
import { z } from 'zod';

const twilioError = z.object({ code: z.int() });

/** Sends a text through Twilio's Messages API. Its error messages quote the number: none is logged. */
export async function sendSms({ config: { twilio }, log }: Context, to: string, text: string) {
  if (!twilio) throw new Refusal('SMS_UNAVAILABLE');
  const { url, accountSid, authToken, from } = twilio;

  try {
    const response = await callOut(
      new URL(`/2010-04-01/Accounts/${accountSid}/Messages.json`, url),
      {
        method: 'POST',
        headers: { authorization: `Basic ${btoa(`${accountSid}:${authToken}`)}` },
        body: new URLSearchParams({ To: to, From: from, Body: text }),
      },
    );
    const answer: unknown = await response.json().catch(() => null);
    if (response.ok) return;
    const code = twilioError.safeParse(answer).data?.code;
    log.warn({ status: response.status, code }, 'Twilio refused a message');
  } catch (error) {
    log.warn({ error }, 'Twilio could not be reached');
  }
  throw new Refusal('SMS_UNAVAILABLE');
}
