import { createFileRoute } from '@tanstack/react-router';
import { HelpPage } from '../../support/help-page';

export const Route = createFileRoute('/_app/support/')({ component: HelpPage });
