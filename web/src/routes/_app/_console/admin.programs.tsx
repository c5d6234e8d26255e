import { createFileRoute } from '@tanstack/react-router';
import { ReviewsPage } from '../../../program-versions/reviews-page';

export const Route = createFileRoute('/_app/_console/admin/programs')({ component: ReviewsPage });
