import { client } from '../api/client';
import { startOrganizationSignOn } from '../organization-sign-on/sign-on';
import { keepDeparture, type Trip } from './departure';
import { SingleSignOnStartDocument } from './start.gen';

/** Leaves for the identity provider, which sends the browser back to `/redirect`. */
export async function startSingleSignOn(trip: Trip) {
  if (trip.isOrganization) return startOrganizationSignOn(trip);
  const { data } = await client.mutate({
    mutation: SingleSignOnStartDocument,
    variables: { reauthenticate: trip.reauthenticate ?? false },
  });
  keepDeparture(data.singleSignOnStart.ticket, trip);
  location.assign(data.singleSignOnStart.url);
}
