import { createFileRoute } from '@tanstack/react-router';
import { OutboxPage } from '../../outbox/outbox-page';

export const Route = createFileRoute('/_guest/outbox')({ component: OutboxPage });
