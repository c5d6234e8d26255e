import {
  Ban,
  Banknote,
  Bell,
  Bug,
  Building2,
  Check,
  ChevronDown,
  ChevronRight,
  ChevronsUpDown,
  CircleAlert,
  CircleCheck,
  CircleQuestionMark,
  Contrast,
  FileText,
  ImageOff,
  Inbox,
  Info,
  Languages,
  LayoutDashboard,
  LoaderCircle,
  Lock,
  LogOut,
  Menu,
  MessageSquare,
  PanelLeft,
  Paperclip,
  Pencil,
  Search,
  SearchX,
  Send,
  ShieldAlert,
  Target,
  TriangleAlert,
  Upload,
  Wallet,
  X,
} from 'lucide-react';
import { keyframes, styled } from 'styled-components';

export const icons = {
  attachment: Paperclip,
  bell: Bell,
  bug: Bug,
  check: Check,
  chevronDown: ChevronDown,
  chevronRight: ChevronRight,
  close: X,
  comment: MessageSquare,
  edit: Pencil,
  error: CircleAlert,
  firewall: ShieldAlert,
  help: CircleQuestionMark,
  imageOff: ImageOff,
  inbox: Inbox,
  info: Info,
  language: Languages,
  lock: Lock,
  menu: Menu,
  money: Banknote,
  notFound: SearchX,
  organization: Building2,
  overview: LayoutDashboard,
  program: Target,
  reject: Ban,
  report: FileText,
  search: Search,
  send: Send,
  sidebar: PanelLeft,
  signOut: LogOut,
  spinner: LoaderCircle,
  success: CircleCheck,
  switch: ChevronsUpDown,
  theme: Contrast,
  upload: Upload,
  wallet: Wallet,
  warning: TriangleAlert,
};

export type IconName = keyof typeof icons;

export interface IconProps {
  name: IconName;
  size?: 12 | 16 | 20;
}

/** Always decorative: the text beside it, or its button's label, carries the meaning. */
export function Icon({ name, size = 16 }: IconProps) {
  return <Glyph as={icons[name]} size={size} data-icon={name} aria-hidden />;
}

const spin = keyframes`
  to { rotate: 1turn; }
`;

const Glyph = styled.svg`
  flex: none;

  &[data-icon='spinner'] {
    animation: ${spin} 0.8s linear infinite;
  }
`;
