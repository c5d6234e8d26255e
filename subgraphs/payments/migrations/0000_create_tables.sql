CREATE TABLE "payments"."organization_billings" (
	"organization_id" text PRIMARY KEY NOT NULL,
	"country" text NOT NULL,
	"fee_rate" integer DEFAULT 2500 NOT NULL,
	"fixed_fee" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."researcher_billings" (
	"researcher_id" text PRIMARY KEY NOT NULL,
	"country" text NOT NULL,
	"subject_to_vat" boolean NOT NULL,
	"status" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"owner_id" text,
	"currency" text NOT NULL,
	"balance" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "accounts_no_overdraft" CHECK ("payments"."accounts"."kind" = 'BANK' or "payments"."accounts"."balance" >= 0)
);
--> statement-breakpoint
CREATE TABLE "payments"."entries" (
	"id" text PRIMARY KEY NOT NULL,
	"transfer_id" text NOT NULL,
	"account_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"balance_after" bigint DEFAULT 0 NOT NULL,
	"position" bigint GENERATED ALWAYS AS IDENTITY (sequence name "payments"."entries_position_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	CONSTRAINT "entries_not_zero" CHECK ("payments"."entries"."amount" <> 0)
);
--> statement-breakpoint
CREATE TABLE "payments"."transfers" (
	"id" text PRIMARY KEY NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"currency" text NOT NULL,
	"report_id" text,
	"rates" jsonb,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "transfers_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "payments"."attempt_outcomes" (
	"attempt_id" text PRIMARY KEY NOT NULL,
	"outcome" text NOT NULL,
	"decided_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."rewards" (
	"id" text PRIMARY KEY NOT NULL,
	"report_id" text NOT NULL,
	"organization_id" text NOT NULL,
	"researcher_id" text NOT NULL,
	"transfer_id" text NOT NULL,
	"currency" text NOT NULL,
	"amount" bigint NOT NULL,
	"reward_vat" bigint NOT NULL,
	"fee" bigint NOT NULL,
	"fee_vat" bigint NOT NULL,
	"total" bigint NOT NULL,
	"paid_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "rewards_reportId_unique" UNIQUE("report_id")
);
--> statement-breakpoint
ALTER TABLE "payments"."entries" ADD CONSTRAINT "entries_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "payments"."transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."entries" ADD CONSTRAINT "entries_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "payments"."accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."rewards" ADD CONSTRAINT "rewards_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "payments"."transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "accounts_owner_id_index" ON "payments"."accounts" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "entries_account_id_position_index" ON "payments"."entries" USING btree ("account_id","position");--> statement-breakpoint
CREATE INDEX "entries_transfer_id_index" ON "payments"."entries" USING btree ("transfer_id");