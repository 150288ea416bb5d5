// Generated from the document's schemas. Do not edit.
import { checks } from "opmint/runtime";
import * as z from "zod";

export const ViewActionInput = z.strictObject({
  action: z.literal("view"),
  clear: z.boolean().optional(),
  label: z.string(),
  url: z.string(),
});

export const BroadcastActionInput = z.strictObject({
  action: z.literal("broadcast"),
  clear: z.boolean().optional(),
  extras: z.record(z.string(), z.string()).optional(),
  intent: z.string().optional(),
  label: z.string(),
});

export const HttpActionInput = z.strictObject({
  action: z.literal("http"),
  body: z.string().optional(),
  clear: z.boolean().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  label: z.string(),
  method: z.string().optional(),
  url: z.string(),
});

export const CopyActionInput = z.strictObject({
  action: z.literal("copy"),
  clear: z.boolean().optional(),
  label: z.string(),
  value: z.string(),
});

export const ActionInput = z.union([ViewActionInput, BroadcastActionInput, HttpActionInput, CopyActionInput]);

export const MessageIdInput = z.string().check(checks.matches("^[A-Za-z0-9]{12}$", "u"));

export const PriorityInput = z.int().min(1).max(5);

export const SequenceIdInput = z.string().check(checks.matches("^[-_A-Za-z0-9]{1,64}$", "u"));

export const TopicInput = z.string().check(checks.matches("^[-_A-Za-z0-9]{1,64}$", "u"));

export const WebUrlInput = z.string().check(checks.matches("^https?://", "u"));
