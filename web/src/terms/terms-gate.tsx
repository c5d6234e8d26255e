import { useLocation } from '@tanstack/react-router';
import { lazy, Suspense } from 'react';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';

const GateDialog = lazy(() => import('./gate-dialog'));

/** Covers every page while terms await, except the one that lets a user refuse them for good. */
export function TermsGate() {
  const isHeld = useViewer().hold === 'TERMS';
  const isLeaving = useLocation().pathname === paths.settings.deleteAccount;
  return <Suspense>{isHeld && !isLeaving && <GateDialog />}</Suspense>;
}
