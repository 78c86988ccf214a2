import { create } from 'zustand';

const SHOWN_FOR_MS = 6000;

export const useToast = create<{ message: string | null }>(() => ({ message: null }));
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  useToast.setState({ message: null });
}

export function toast(message: string): void {
  clearTimeout(timer);
  useToast.setState({ message });
  timer = setTimeout(dismissToast, SHOWN_FOR_MS);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function toastError(error: unknown): void {
  toast(messageOf(error));
}
