import ALargeSmall from '@lucide/svelte/icons/a-large-small';
import ArrowRight from '@lucide/svelte/icons/arrow-right';
import BookOpen from '@lucide/svelte/icons/book-open';
import CalendarDays from '@lucide/svelte/icons/calendar-days';
import ChartLine from '@lucide/svelte/icons/chart-line';
import Check from '@lucide/svelte/icons/check';
import ChevronFirst from '@lucide/svelte/icons/chevron-first';
import ChevronLast from '@lucide/svelte/icons/chevron-last';
import ChevronLeft from '@lucide/svelte/icons/chevron-left';
import ChevronRight from '@lucide/svelte/icons/chevron-right';
import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
import Coins from '@lucide/svelte/icons/coins';
import Dices from '@lucide/svelte/icons/dices';
import Download from '@lucide/svelte/icons/download';
import Eye from '@lucide/svelte/icons/eye';
import FastForward from '@lucide/svelte/icons/fast-forward';
import Flag from '@lucide/svelte/icons/flag';
import Flame from '@lucide/svelte/icons/flame';
import Globe from '@lucide/svelte/icons/globe';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Hand from '@lucide/svelte/icons/hand';
import History from '@lucide/svelte/icons/history';
import House from '@lucide/svelte/icons/house';
import Info from '@lucide/svelte/icons/info';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import LogOut from '@lucide/svelte/icons/log-out';
import Menu from '@lucide/svelte/icons/menu';
import MonitorSmartphone from '@lucide/svelte/icons/monitor-smartphone';
import Minus from '@lucide/svelte/icons/minus';
import Mountain from '@lucide/svelte/icons/mountain';
import Pause from '@lucide/svelte/icons/pause';
import Pencil from '@lucide/svelte/icons/pencil';
import Play from '@lucide/svelte/icons/play';
import Plus from '@lucide/svelte/icons/plus';
import Puzzle from '@lucide/svelte/icons/puzzle';
import QrCode from '@lucide/svelte/icons/qr-code';
import ReceiptText from '@lucide/svelte/icons/receipt-text';
import Redo2 from '@lucide/svelte/icons/redo-2';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Settings from '@lucide/svelte/icons/settings';
import Share2 from '@lucide/svelte/icons/share-2';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import Spade from '@lucide/svelte/icons/spade';
import Timer from '@lucide/svelte/icons/timer';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Trophy from '@lucide/svelte/icons/trophy';
import Undo2 from '@lucide/svelte/icons/undo-2';
import Upload from '@lucide/svelte/icons/upload';
import UserRound from '@lucide/svelte/icons/user-round';
import Volume2 from '@lucide/svelte/icons/volume-2';
import VolumeX from '@lucide/svelte/icons/volume-x';
import X from '@lucide/svelte/icons/x';

/** The page's icons, named for what they mean here. All come from Lucide. */
export const ICONS = {
  alert: TriangleAlert,
  'arrow-right': ArrowRight,
  calendar: CalendarDays,
  cards: Spade,
  chart: ChartLine,
  check: Check,
  clock: Timer,
  close: X,
  coins: Coins,
  device: MonitorSmartphone,
  download: Download,
  edit: Pencil,
  exit: LogOut,
  eye: Eye,
  finish: FastForward,
  first: ChevronFirst,
  flag: Flag,
  hand: Hand,
  hint: Lightbulb,
  history: History,
  home: House,
  info: Info,
  keyboard: Keyboard,
  language: Globe,
  large: ALargeSmall,
  last: ChevronLast,
  left: ChevronLeft,
  luck: Dices,
  menu: Menu,
  minus: Minus,
  mute: VolumeX,
  pause: Pause,
  peaks: Mountain,
  play: Play,
  plus: Plus,
  practice: GraduationCap,
  puzzle: Puzzle,
  qr: QrCode,
  receipt: ReceiptText,
  redo: Redo2,
  restart: RotateCcw,
  review: ScanSearch,
  right: ChevronRight,
  rules: BookOpen,
  settings: Settings,
  share: Share2,
  shield: ShieldCheck,
  sound: Volume2,
  streak: Flame,
  trophy: Trophy,
  undo: Undo2,
  unknown: CircleQuestionMark,
  upload: Upload,
  user: UserRound,
};

export type IconName = keyof typeof ICONS;
