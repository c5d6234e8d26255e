import { createFileRoute } from '@tanstack/react-router';
import { CreateProgramPage } from '../../program-editor/create-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/programs/create')({
  beforeLoad: allowAction('CREATE_PROGRAM'),
  component: CreateProgramPage,
});
