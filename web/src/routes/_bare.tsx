import { createFileRoute } from '@tanstack/react-router';
import { BareLayout } from '../layouts/bare-layout';

export const Route = createFileRoute('/_bare')({ component: BareLayout });
