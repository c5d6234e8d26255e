import { createFileRoute } from '@tanstack/react-router';
import { EditorPage } from '../../program-editor/editor-page';
import { allowKinds } from '../../session/guards';

export const Route = createFileRoute('/_app/programs/$programId/edit-bb-version')({
  beforeLoad: allowKinds('CUSTOMER', 'ADMIN'),
  component: function EditorRoute() {
    return <EditorPage id={Route.useParams().programId} isUpdate />;
  },
});
