import { text } from 'node:stream/consumers';
import { startLoopbackServer } from './loopback-server';

const accountSid = 'AC0123456789';
const authToken = 'twilio-auth-token';

/** A stand-in for Twilio's Messages API. Set `isDown` to have it fail. */
export async function startTwilio() {
  const twilio = { messages: [], isDown: false };

  const { url, stop } = await startLoopbackServer(async (request, response) => {
    const answer = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const { To, From, Body } = Object.fromEntries(new URLSearchParams(await text(request)));
    const route = `${request.method} ${request.url}`;

    if (twilio.isDown) return answer(500, { code: 20500, message: `Could not reach ${To}` });
    if (route !== `POST /2010-04-01/Accounts/${accountSid}/Messages.json`) {
      return answer(404, { code: 20404 });
    }
    if (request.headers.authorization !== `Basic ${btoa(`${accountSid}:${authToken}`)}`) {
      return answer(401, { code: 20003 });
    }
    if (!/^\+\d{8,15}$/.test(To) || !From || !Body) return answer(400, { code: 21211 });
    twilio.messages.push({ to: To, text: Body });
    return answer(201, { sid: `SM${twilio.messages.length}`, status: 'queued' });
  });

  return Object.assign(twilio, {
    stop,
    lastCode: () => /\d{6}/.exec(twilio.messages.at(-1).text)[0],
    settings: {
      PARLEY_TWILIO_URL: url,
      PARLEY_TWILIO_ACCOUNT_SID: accountSid,
      PARLEY_TWILIO_AUTH_TOKEN: authToken,
      PARLEY_TWILIO_FROM: '+15005550006',
    },
  });
}
