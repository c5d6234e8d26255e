export { callOut, callOutGuarded } from './call-out';
export { checkedAddressesOf, RefusedDestination } from './destination';
export { asksNameServers, txtRecordsOf } from './dns';
export { discoverProvider, redirectUriOf, type OpenIdClient } from './openid-discovery';
