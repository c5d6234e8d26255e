import { limits } from '../limits';
import { address, type Restriction } from './address';
import { formatted } from './text';

const noWildcard: Restriction = ({ kind }) =>
  kind === 'wildcard' ? { code: 'WILDCARD_NOT_ALLOWED' } : undefined;
const noRange: Restriction = ({ kind }) =>
  kind === 'range' ? { code: 'IP_RANGE_NOT_ALLOWED' } : undefined;
const noPath: Restriction = ({ hasPath }) => (hasPath ? { code: 'PATH_NOT_ALLOWED' } : undefined);
const noProtocol: Restriction = ({ hasProtocol }) =>
  hasProtocol ? { code: 'PROTOCOL_NOT_ALLOWED' } : undefined;
const withProtocol: Restriction = ({ hasProtocol }) =>
  hasProtocol ? undefined : { code: 'NEEDS_HTTP' };

export const url = address(noWildcard, noRange);
export const urlWithProtocol = address(noWildcard, noRange, withProtocol);
export const urlWithoutProtocol = address(noWildcard, noRange, noProtocol);
export const urlOrDomainOrIpOrWildcard = address(noRange);
export const urlWithoutPathOrDomainOrIpOrIpRange = address(noWildcard, noPath);

export const assetTarget = address();
export const monitoredTarget = address(noPath);

/** A store id, a URL or a name, for an app, source code or a device. */
export const offNetworkTarget = formatted({ maxCharacters: limits.targetCharacters });
