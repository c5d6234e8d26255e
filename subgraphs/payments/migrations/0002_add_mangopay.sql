CREATE TABLE "payments"."mangopay_payouts" (
	"id" text PRIMARY KEY NOT NULL,
	"recipient_id" text NOT NULL,
	"refund_id" text,
	CONSTRAINT "mangopay_payouts_refundId_unique" UNIQUE("refund_id")
);
--> statement-breakpoint
CREATE TABLE "payments"."mangopay_recipients" (
	"id" text PRIMARY KEY NOT NULL,
	"researcher_id" text NOT NULL,
	"bank_account_id" text NOT NULL,
	"status" text NOT NULL,
	"is_retired" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments"."mangopay_requests" (
	"kind" text NOT NULL,
	"subject_id" text NOT NULL,
	"idempotency_key" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"remote_id" text,
	CONSTRAINT "mangopay_requests_kind_subject_id_pk" PRIMARY KEY("kind","subject_id")
);
--> statement-breakpoint
CREATE TABLE "payments"."mangopay_transfers" (
	"id" text PRIMARY KEY NOT NULL,
	"payment_id" text NOT NULL,
	"researcher_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"fees" bigint NOT NULL,
	"status" text NOT NULL,
	CONSTRAINT "mangopay_transfers_paymentId_researcherId_unique" UNIQUE("payment_id","researcher_id")
);
--> statement-breakpoint
CREATE TABLE "payments"."mangopay_users" (
	"id" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"sent_fields" jsonb NOT NULL,
	"verification_id" text,
	"read_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "payments"."mangopay_payouts" ADD CONSTRAINT "mangopay_payouts_id_payouts_id_fk" FOREIGN KEY ("id") REFERENCES "payments"."payouts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."mangopay_payouts" ADD CONSTRAINT "mangopay_payouts_recipient_id_mangopay_recipients_id_fk" FOREIGN KEY ("recipient_id") REFERENCES "payments"."mangopay_recipients"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments"."mangopay_transfers" ADD CONSTRAINT "mangopay_transfers_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "payments"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mangopay_payouts_recipient_id_index" ON "payments"."mangopay_payouts" USING btree ("recipient_id");--> statement-breakpoint
CREATE INDEX "mangopay_recipients_researcher_id_index" ON "payments"."mangopay_recipients" USING btree ("researcher_id");--> statement-breakpoint
CREATE INDEX "mangopay_recipients_bank_account_id_index" ON "payments"."mangopay_recipients" USING btree ("bank_account_id");--> statement-breakpoint
CREATE INDEX "mangopay_requests_remote_id_index" ON "payments"."mangopay_requests" USING btree ("remote_id");--> statement-breakpoint
CREATE INDEX "mangopay_transfers_waiting" ON "payments"."mangopay_transfers" USING btree ("researcher_id") WHERE status = 'WAITING';