import type { Meta, StoryObj } from '@storybook/react-vite';
import { QrCode } from './qr-code';

/** Takes a value to a phone. Put a `CopyField` beside it, for whoever can't scan. */
const meta = {
  title: 'Content/QrCode',
  component: QrCode,
  args: {
    label: 'QR code for your authenticator app',
    value: 'otpauth://totp/Parley:ada?issuer=Parley&secret=JBSWY3DPEHPK3PXP',
  },
} satisfies Meta<typeof QrCode>;
export default meta;

export const Authenticator: StoryObj<typeof meta> = {};
