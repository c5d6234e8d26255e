import { createFileRoute } from '@tanstack/react-router';
import { SkillsPage } from '../../profile/skills-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/user/profile/profile/skills')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: SkillsPage,
});
