import type { Feature } from '@parley/kit';
import { foundOrganization } from './sign-up-organization';
import { SignUpResolver } from './sign-up.resolver';

export { firstAdminPath } from './sign-up-admin';

export const signUpFeature: Feature = { resolvers: [SignUpResolver], jobs: [foundOrganization] };
