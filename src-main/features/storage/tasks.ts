export { copyBackup, copyLiveDatabase } from '../../store/copying.ts';
