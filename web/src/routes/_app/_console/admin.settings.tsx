import { createFileRoute } from '@tanstack/react-router';
import { SettingsPage } from '../../../platform/settings/settings-page';

export const Route = createFileRoute('/_app/_console/admin/settings')({ component: SettingsPage });
