import { createFileRoute } from '@tanstack/react-router';
import { InvitedSignUpPage } from '../../invitation/invited-sign-up-page';
import { paths } from '../../paths';
import { requireVisitor } from '../../session/guards';

export const Route = createFileRoute('/_guest/signup/organization/invite/form')({
  beforeLoad: () => requireVisitor(paths.invitationConfirm),
  component: InvitedSignUpPage,
});
