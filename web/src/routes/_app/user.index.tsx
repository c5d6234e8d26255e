import { createFileRoute } from '@tanstack/react-router';
import { redirectToProfile } from '../../session/guards';

export const Route = createFileRoute('/_app/user/')({ beforeLoad: redirectToProfile });
