import { createHash } from 'node:crypto';
import { callerSchema, type Caller, type SubgraphName } from '@parley/schema';
import { jwtVerify, SignJWT } from 'jose';
import { callerOf } from '../context';
import { Refusal } from '../errors/refusal';

/** A token is good for one path of one subgraph, and for half a minute. */
export interface Destination {
  subgraph: SubgraphName;
  path: string;
}

const audienceOf = ({ subgraph, path }: Destination) => `${subgraph}${path}`;
const keyOf = (secret: string) => createHash('sha256').update(`caller-token:${secret}`).digest();

export function signCaller(secret: string, caller: Caller, destination: Destination) {
  return new SignJWT(callerOf(caller))
    .setProtectedHeader({ alg: 'HS256' })
    .setAudience(audienceOf(destination))
    .setExpirationTime('30s')
    .sign(keyOf(secret));
}

export async function verifyCaller(secret: string, token: string, destination: Destination) {
  try {
    const { payload } = await jwtVerify(token, keyOf(secret), {
      algorithms: ['HS256'],
      audience: audienceOf(destination),
      requiredClaims: ['exp'],
    });
    return callerSchema.parse(payload);
  } catch {
    throw new Refusal('FORBIDDEN');
  }
}
