import './ui/database';
import './ui/theme.css';
import { launchApp } from './ui/shell/start';

launchApp();
