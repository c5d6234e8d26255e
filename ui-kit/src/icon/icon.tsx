import {
  Award,
  Ban,
  Banknote,
  Bell,
  Bug,
  Building2,
  Calendar,
  Check,
  ChevronDown,
  ChevronRight,
  ChevronsUpDown,
  CircleAlert,
  CircleCheck,
  CircleQuestionMark,
  Contrast,
  Copy,
  Download,
  ExternalLink,
  Eye,
  FileText,
  Flag,
  Globe,
  ImageOff,
  Inbox,
  Info,
  KeyRound,
  Languages,
  LayoutDashboard,
  Link,
  LoaderCircle,
  Lock,
  LogOut,
  Mail,
  Menu,
  MessageSquare,
  Monitor,
  Network,
  PanelLeft,
  Paperclip,
  Pencil,
  Plus,
  RefreshCw,
  Search,
  SearchX,
  Send,
  Settings,
  ShieldAlert,
  ShieldCheck,
  Smartphone,
  Target,
  Trash2,
  TriangleAlert,
  Upload,
  User,
  Users,
  Wallet,
  Wrench,
  X,
} from 'lucide-react';
import { keyframes, styled } from 'styled-components';

export const icons = {
  add: Plus,
  attachment: Paperclip,
  award: Award,
  ban: Ban,
  bell: Bell,
  bug: Bug,
  calendar: Calendar,
  check: Check,
  chevronDown: ChevronDown,
  chevronRight: ChevronRight,
  close: X,
  comment: MessageSquare,
  copy: Copy,
  document: FileText,
  download: Download,
  edit: Pencil,
  error: CircleAlert,
  external: ExternalLink,
  eye: Eye,
  firewall: ShieldAlert,
  flag: Flag,
  globe: Globe,
  help: CircleQuestionMark,
  imageOff: ImageOff,
  inbox: Inbox,
  info: Info,
  jobs: Wrench,
  key: KeyRound,
  language: Languages,
  link: Link,
  lock: Lock,
  mail: Mail,
  menu: Menu,
  money: Banknote,
  notFound: SearchX,
  organization: Building2,
  overview: LayoutDashboard,
  phone: Smartphone,
  program: Target,
  refresh: RefreshCw,
  reject: Ban,
  report: FileText,
  search: Search,
  send: Send,
  session: Monitor,
  settings: Settings,
  shield: ShieldCheck,
  sidebar: PanelLeft,
  signOut: LogOut,
  spinner: LoaderCircle,
  success: CircleCheck,
  switch: ChevronsUpDown,
  theme: Contrast,
  trash: Trash2,
  upload: Upload,
  user: User,
  users: Users,
  vpn: Network,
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
